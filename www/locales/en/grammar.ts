import type { Cell, Figure } from "../../engine";
import { grouped } from "../numbers";

export const at = ({ row, col }: Cell): string => `row ${row + 1}, column ${col + 1}`;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const isOne = (value: Figure | number): boolean => grouped(value) === "1";
export const count = (value: Figure | number, noun: string): string =>
  `${grouped(value)} ${noun}${isOne(value) ? "" : "s"}`;
export const list = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);
