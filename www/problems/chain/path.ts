import type { Path } from "../paths";

export const path: Path = {
  input: "3\n2 1\n1 4\n4 3",
  guesses: [32, 12],
  rule: { right: "«dp[i][k] + dp[k+1][j]»", wrong: ["dp[i][k] + dp[k][j]", "dp[i][k]"] },
  base: { right: "dp[i][i] = «0»", wrong: ["1", "sides[i]"] },
  orders: ["byLength", "forward", "longestFirst"],
  en: {
    ask: "A is 2×1, B is 1×4 and C is 4×3. How few multiplications give ABC?",
    solved: "BC takes 12, and A times that takes 6.",
    trap: "Greedy starts with the cheapest product, AB for 8, and then pays 24 for the rest.",
    decide: "The whole product is finished. What was the last decision?",
    decisions: [
      {
        label: "Where the last product splits the chain",
        remark: "A with BC, or AB with C. Each side is a shorter chain, which is the same problem.",
      },
      { label: "None: the last matrix is multiplied on last", remark: "That is (AB)C, which took 32." },
      { label: "In which order to put the matrices", remark: "Matrices cannot change places. Only the brackets move." },
    ],
    names: "Matrix i is `sides[i]` by `sides[i+1]`, and the split comes after matrix `k`.",
    remembers: {
      label: "The first and the last matrix of a span",
      remark: "A split leaves a piece on the right too, so a span may start anywhere.",
    },
    tempting: {
      label: "The number of matrices in a span",
      cases: ["AB is two matrices, and takes 8.", "BC is two matrices, and takes 12."],
      remark: "They would share an entry, yet their answers differ.",
    },
  },
  ko: {
    ask: "A는 2×1, B는 1×4, C는 4×3이에요. ABC는 최소 몇 번 곱할까요?",
    solved: "BC에 12번, 거기에 A를 곱하는 데 6번이에요.",
    trap: "가장 싼 곱부터 하는 그리디는 AB에 8번을 쓰고 나머지에 24번을 써요.",
    decide: "전체 곱이 끝났어요. 마지막 선택은 무엇이었을까요?",
    decisions: [
      { label: "마지막 곱셈이 어디를 가를지", remark: "A와 BC, 또는 AB와 C예요. 양쪽 다 더 짧은 같은 문제예요." },
      { label: "선택은 없고, 끝 행렬을 마지막에 곱한다", remark: "그건 (AB)C이고 32번이 걸렸어요." },
      { label: "행렬을 어떤 순서로 놓을지", remark: "행렬의 자리는 못 바꿔요. 괄호만 옮길 수 있어요." },
    ],
    names: "i번 행렬은 `sides[i]`×`sides[i+1]`이고, `k`번 행렬 뒤에서 갈라요.",
    remembers: {
      label: "구간의 첫 행렬과 끝 행렬",
      remark: "가르면 오른쪽 조각도 생기니 구간은 어디서든 시작할 수 있어요.",
    },
    tempting: {
      label: "구간에 든 행렬의 수",
      cases: ["AB는 행렬 둘이고 8번이에요.", "BC는 행렬 둘이고 12번이에요."],
      remark: "답이 다른데 같은 칸에 섞여요.",
    },
  },
};
