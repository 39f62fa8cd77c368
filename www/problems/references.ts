// Each problem's reference recurrence, in the language of typed ones.
import type { Input } from "../engine";

const FILES = import.meta.glob<string>("./*/recurrence.txt", { query: "?raw", import: "default", eager: true });

/** The file's first part, unless a later one begins with `##` and the input's judge. */
export function referenceFor({ problem, judge }: Pick<Input, "problem" | "judge">): string {
  const [usual = "", ...others] = FILES[`./${problem}/recurrence.txt`]?.replaceAll("\r", "").split("## ") ?? [];
  const own = others.find((part) => part.split("\n")[0]?.split(" ").includes(judge));
  return own?.slice(own.indexOf("\n") + 1) ?? usual;
}
