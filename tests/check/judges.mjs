// Which judge a program is taken for, and what is said when it is right for another.
import { test } from "node:test";
import { check, expectCheck, expectReport, saved } from "./command.mjs";

const STREET = `var rob = function (nums) {
  let [before, best] = [0, 0];
  for (const money of nums) [before, best] = [best, Math.max(best, before + money)];
  return best;
};`;

test("a program that is right for a sibling judge is told so, and still fails", () => {
  const done = check(["robber", saved("street.js", STREET), "--judge", "213"]);
  expectReport(done, 1, /right for LeetCode 198, but not for LeetCode 213/, /check robber FILE --judge leetcode-198/);
});

test("a function of another problem is led there", () => {
  expectCheck("puddles", "street.js", STREET, 1, /We found no solution\(/, /check robber FILE --judge leetcode-198/);
});
