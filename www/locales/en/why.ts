import { count } from "./grammar";

export const why = {
  tree: {
    title: "The calls that brute force makes",
    about: (root: string | undefined): string =>
      `${root ? `All that ${root} leads to` : "Those for the first entries that the answer reads"}. A dashed call has been made before.`,
    calls: (calls: number, different: number): string => `${count(calls, "call")} for ${different} different entries`,
    cached: (calls: number, hits: number): string => `${count(calls, "call")}, and the cache answers ${hits} of them`,
    cache: "Cache",
  },
  plot: {
    title: "Steps as the input grows",
    allowed: "about what a judge allows",
    tooSlow: (size: string, largest: string): string =>
      `Brute force is past the limit by ${size}, and this judge goes up to ${largest}.`,
    fastEnough: (largest: string): string =>
      `This judge stops at ${largest}, where even brute force is within the limit.`,
    how: (hasTotal: boolean): string =>
      `Each size is the input with the most choices${hasTotal ? ", and its total x grows with n" : ""}.`,
    estimated: "Dashed parts are estimates.",
  },
  oneRow: {
    title: "One row is enough",
    about:
      "A cell reads only its own row and the one before, so a single row can be overwritten as it goes. The inner loop must then run the way that keeps what is still needed.",
    watch: "Watch it in one row",
    turn: "Run it the wrong way",
  },
};
