// Typing in the editor while a large recurrence is worked out again at every key.

/** @param {string[]} words */
export const typedLcs = ([a, b]) => `a = "${a}"
b = "${b}"
dp[i][j] = 0 if i == 0 or j == 0
dp[i][j] = dp[i-1][j-1] + 1 if a[i-1] == b[j-1]
dp[i][j] = max(dp[i-1][j], dp[i][j-1])
answer = dp[len(a)][len(b)]`;

/**
 * The longest that the page is busy at a stretch, while a term is added to the last line.
 * @param {import("playwright-core").Page} page On that recurrence, in My code. @param {string} answer
 */
export async function freezeWhileTyping(page, answer) {
  await page.locator(`[data-testid=answer][data-value="${answer}"]`).waitFor();
  await page.locator(".cm-content").press("ControlOrMeta+End");
  const watch = await page.evaluateHandle(() => {
    const seen = { longest: 0, last: performance.now() };
    setInterval(() => {
      seen.longest = Math.max(seen.longest, performance.now() - seen.last);
      seen.last = performance.now();
    });
    return seen;
  });
  await page.keyboard.type(" + 1000000", { delay: 150 });
  await page.locator(`[data-testid=answer][data-value="${Number(answer) + 1_000_000}"]`).waitFor();
  return watch.evaluate(({ longest }) => longest);
}
