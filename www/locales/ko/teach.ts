import type { teach as en } from "../en/teach";

export const teach: typeof en = {
  present: { name: "발표", about: "답을 가린 채 이 표를 크게 띄워요. 프레젠터로 한 단계씩 넘길 수 있어요." },
  path: {
    name: "수업에서 같이 풀기",
    about: "이 문제의 점화식에 이르는 질문 일곱 개예요. 프레젠터로 정답을 하나씩 보여 줘요.",
  },
  introduction: { name: "짧은 수업 열기", about: "완전 탐색에서 표까지 이어지는 아홉 장면이 준비돼 있어요." },
  lesson: { name: "수업 만들기", about: "여러 문제의 장면에 설명을 달아 링크 하나로 묶어요." },
  worksheet: { name: "학습지 인쇄", about: "손으로 채울 빈 표와 정답지를 뽑아요." },
  offline: {
    name: "오프라인 파일 내려받기",
    about: "모든 문제가 든 HTML 파일 하나예요. 인터넷이 없는 교실에서도 열려요.",
  },
};
