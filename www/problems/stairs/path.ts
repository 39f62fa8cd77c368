import type { Path } from "../paths";

export const path: Path = {
  input: "4 3 6 2",
  guesses: [9, 15],
  rule: { right: "«dp[i-3] + score[i-2]»", wrong: ["dp[i-1]", "dp[i-3]"] },
  base: { right: "dp[1] = «score[0]»", wrong: ["0", "1"] },
  en: {
    ask: "The stairs score 4, 3, 6 and 2. What is the highest total?",
    solved: "4 + 6 + 2. The 3 is given up so that the 6 may be taken.",
    trap: "Greedy steps on every stair that it may: 4, 3, and then it has to jump over the 6.",
    decide: "You are on stair 4. Which stair did you last jump over?",
    decisions: [
      {
        label: "Stair 3, or stair 2",
        remark: "Over 3, you came from stair 2. Over 2, you came from stair 1 by way of 3. Both leave a shorter climb.",
      },
      { label: "Always stair 3", remark: "Then the 6 could never be taken." },
      { label: "Stair 1", remark: "Then stairs 2, 3 and 4 would be three in a row." },
    ],
    names: "Lists count from 0, so stair i scores `score[i-1]`.",
    remembers: {
      label: "The stair, from which a jump follows",
      remark: "A jump wipes the slate clean, so the rule reads only stairs that were jumped from.",
    },
    tempting: {
      label: "The stair, whatever follows",
      cases: [
        "On stair 2 by way of stair 1: 7, and stair 3 is barred.",
        "On stair 2 by a jump: 3, and stair 3 is open.",
      ],
      remark: "The entry keeps the 7, so a single step from it could be a third in a row.",
    },
  },
  ko: {
    ask: "계단 점수가 4, 3, 6, 2예요. 최대 점수는 얼마일까요?",
    solved: "4 + 6 + 2예요. 6점을 밟으려고 3점을 포기했어요.",
    trap: "밟을 수 있는 대로 밟는 그리디는 4, 3을 밟고 나서 6을 건너뛰어야 해요.",
    decide: "4번 계단에 왔어요. 마지막으로 건너뛴 계단은 어디일까요?",
    decisions: [
      {
        label: "3번 아니면 2번",
        remark: "3번을 건넜다면 2번에서, 2번을 건넜다면 1번에서 3번을 거쳐 왔어요. 둘 다 더 짧은 같은 문제예요.",
      },
      { label: "언제나 3번", remark: "그러면 6점은 절대 밟을 수 없어요." },
      { label: "1번", remark: "그러면 2, 3, 4번을 연달아 밟게 돼요." },
    ],
    names: "리스트는 0부터 세니 i번 계단의 점수는 `score[i-1]`이에요.",
    remembers: {
      label: "계단 번호 (다음은 두 칸 뛰기)",
      remark: "두 칸을 뛰면 연속이 끊겨요. 그래서 점화식은 뛰기 직전의 계단만 읽어요.",
    },
    tempting: {
      label: "계단 번호 (다음은 아무렇게나)",
      cases: ["1번을 거쳐 온 2번 계단은 7점, 3번을 못 밟아요.", "뛰어서 온 2번 계단은 3점, 3번을 밟아도 돼요."],
      remark: "칸에는 7점만 남아서, 한 칸 더 오르면 세 칸 연속이 될 수 있어요.",
    },
  },
};
