import { labelHint } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";
import { itemAt } from "../worked";

export const ko: TableWords = {
  statement: "물건마다 무게와 가치가 있고 한 번씩만 담을 수 있어요. 배낭 용량 안에서 가치의 합은 최대 얼마일까요?",
  unit: () => "달러",
  fields: ["w v", "용량"],
  editHint: labelHint("물건을"),
  format: "첫 줄에 N과 용량, 이어서 N줄에 무게와 가치가 와요. 무게 한 줄, 가치 한 줄도 돼요.",
  meaning: "`dp[i][x]`는 앞의 물건 i개로 무게 x 이하를 담을 때의 최대 가치예요. i번 물건은 무게 w, 가치 v예요.",
  subproblem: ({ row, col }) => `물건 ${row}개, 용량 ${n(col)}kg`,
  conditions: ["i = 0일 때", "w > x일 때", ""],
  notes: [
    "두 항 모두 이 물건을 아직 안 쓴 윗행을 읽어요. 그래서 같은 물건을 두 번 담지 않아요.",
    "무게당 가치 순으로 담는 방법은 물건을 쪼갤 수 있을 때만 맞아요.",
  ],
  why: "새 물건은 담거나 안 담거나 둘 중 하나예요. 어느 쪽이든 앞의 물건들로 남은 용량을 가장 잘 채우면 되고, 그 답은 용량마다 윗행에 있어요.",
  legend: { down: "이 물건을 안 담음", diagonal: "담고 남은 용량으로", weak: "비교에서 진 쪽" },
  examples: { opening: "무게당 가치가 함정일 때", small: "물건 세 개", ties: "동점이 여럿일 때" },
  limits: { eachFits: "어떤 물건도 용량보다 무겁지 않아요" },
  parts: { size: "물건의 수가", items: "무게가", secondItems: "가치가", parameter: "용량이" },
  solution: {
    title: "담은 물건:",
    how: "마지막 칸에서 한 행씩 올라가요. 담은 쪽이 이겼으면 그 행의 물건을 적고 그 무게만큼 왼쪽으로 가요.",
  },
  sourcesHint: "윗행에서 용량이 같은 칸과, 이 물건을 담고 남는 용량의 칸을 보세요.",
  slips: {
    forgotConstant: "남은 용량으로 얻는 가치예요. 이 물건의 가치도 더해요.",
    plusOne: "1이 더 많아요. 물건이 안 들어가니 더할 게 없어요.",
  },
  wrongWay: "틀린 값이에요. 왼쪽 칸에 이미 이 물건이 들어 있어서 또 담게 돼요. 개수 제한 없는 배낭 문제가 된 거예요.",
  terms: { leave: "안 담음", take: "담음" },
  sentence({ input, cell, col, best, isTie, options: [leave, take], result }) {
    if (!best) return "고를 물건이 없으면 가치도 없어요.";
    const item = `${n(itemAt(input, 2 * cell.row - 2))}kg짜리 물건`;
    if (!take) return `${item}은 용량 ${n(col)}kg에 안 들어가요. 윗칸 그대로 ${result}달러예요.`;
    if (isTie) return `${item}은 담아도 안 담아도 ${result}달러예요.`;
    if (best.role === "leave")
      return `${item}을 담으면 ${take.value}달러뿐이라 안 담고 윗칸의 ${result}달러를 그대로 가져와요.`;
    return `${item}을 담으면 남은 ${n(take.col)}kg의 최대 가치와 합쳐 ${result}달러예요. 안 담을 때의 ${leave?.value}달러보다 커요.`;
  },
};
