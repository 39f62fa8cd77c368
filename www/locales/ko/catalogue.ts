import type { catalogue as en } from "../en/catalogue";

export const catalogue: typeof en = {
  title: "문제 모음 (배우는 순서대로)",
  search: "문제 찾기",
  placeholder: "이름, 문제 번호, 문제 주소",
  found: (problems) =>
    problems > 0
      ? `${problems}문제를 찾았어요.`
      : "그런 문제는 아직 없어요. 이름의 일부로 찾거나, 검색어를 지우고 표 모양이 비슷한 문제를 골라 보세요.",
  notHere: "찾는 문제가 없나요?",
  typed: "점화식 직접 쓰기",
  progress: (done, all) => `${all}문제 중 ${done}문제를 같이 풀었어요.`,
  next: (name) => `다음: ${name}`,
  finished: "같이 푼 문제",
  other: "내 코드의 표 채우는 과정 보기",
  judges: (first, others) => (others > 0 ? `${first} 외 ${others}개` : first),
  groups: { line: "1차원 표", grid: "격자", items: "동전과 배낭", words: "두 문자열", spans: "구간" },
};
