export const en = {
  substring: {
    name: "Finds an unbroken palindrome instead",
    why: "A subsequence may skip letters. Matching ends add 2 even if what lies between them is not a palindrome as a whole.",
    fix: "dp[i][j] = dp[i+1][j-1] + 2",
  },
  "diagonal-zero": {
    name: "One letter counts as 0",
    why: "A single letter is a palindrome. With 0 there, every palindrome of odd length loses its middle.",
    fix: "dp[i][i] = 1",
  },
};

export const ko: typeof en = {
  substring: {
    ...en.substring,
    name: "연속한 팰린드롬을 구함",
    why: "부분 수열은 글자를 건너뛸 수 있어요. 안쪽 전체가 팰린드롬이 아니어도 양 끝이 같으면 2를 더해요.",
  },
  "diagonal-zero": {
    ...en["diagonal-zero"],
    name: "한 글자 구간을 0으로 둠",
    why: "한 글자도 팰린드롬이에요. 0으로 두면 길이가 홀수인 팰린드롬이 모두 가운데 글자를 잃어요.",
  },
};
