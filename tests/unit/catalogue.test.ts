import { expect, test } from "vitest";
import { course, search } from "../../www/catalogue/search";
import { catalogue } from "../../www/engine";

const first = (text) => search(text).map(({ problem, judge }) => [problem, judge].join(" ").trim())[0];

test.each([
  ["12865", "knapsack boj-12865"],
  ["백준 12865번", "knapsack boj-12865"],
  ["BOJ#1463", "makeone boj-1463"],
  ["배낭", "knapsack"],
  ["House Robber II", "robber leetcode-213"],
  ["house robber", "robber leetcode-198"],
  ["2xn 타일링", "steps boj-11726"],
  ["정수삼각형", "triangle programmers-43105"],
  ["70", "steps leetcode-70"],
  ["lis", "lis"],
  ["fibonacci", "steps"],
  ["coin change 2", "coinways"],
  ["https://www.acmicpc.net/problem/17070", "pipe boj-17070"],
  ["boj.kr/2579", "stairs boj-2579"],
  ["https://leetcode.com/problems/min-cost-climbing-stairs/description/?envType=list", "frog leetcode-746"],
  ["https://school.programmers.co.kr/learn/courses/30/lessons/12913?language=java", "rgb programmers-12913"],
  ["https://atcoder.jp/contests/dp/tasks/dp_a", "frog atcoder-dp-a"],
  ["https://cses.fi/problemset/task/1158/", "knapsack cses-1158"],
  ["https://www.acmicpc.net/problem/1633", undefined],
  ["dijkstra", undefined],
])("%s finds %s", (text, expected) => {
  expect(first(text)).toBe(expected);
});

test("the course has each problem once, in a place of its own", () => {
  const places = course().map(({ card }) => `${card.group} ${card.rank}`);
  expect(new Set(places).size).toBe(catalogue.problems.length);
});
