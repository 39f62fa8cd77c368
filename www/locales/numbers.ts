import type { Value } from "../engine";

/** As it is usually written. */
export const modulusName = (modulus: number | undefined): string =>
  modulus === 1_000_000_007 ? "10⁹+7" : `${modulus}`;

/** Adds thousands separators to digits, as text, so that no count passes through a JavaScript number. */
export function grouped(value: Value | string | number): string {
  const text = typeof value === "object" ? value.short : String(value);
  return /^-?\d+$/.test(text) ? text.replace(/\B(?=(\d{3})+$)/g, ",") : text;
}
