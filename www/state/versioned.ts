// Entries of web storage, each a JSON object with its format's version in `v`. `docs/links.md` gives the formats.

/** By name, since merely reaching for one throws where storage is blocked. */
type Area = "localStorage" | "sessionStorage";

/** Empty if it is missing, damaged or of another version. */
export function readEntry<Fields>(area: Area, key: string): Partial<Fields> {
  try {
    const { v, ...fields } = JSON.parse(window[area].getItem(key) ?? "{}");
    return v === 1 ? fields : {};
  } catch {
    return {};
  }
}

/** Says whether it was stored. */
export function writeEntry(area: Area, key: string, fields: object): boolean {
  try {
    window[area].setItem(key, JSON.stringify({ v: 1, ...fields }));
    return true;
  } catch {
    return false;
  }
}
