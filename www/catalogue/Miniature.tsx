import type { JSX } from "preact";

const CLASSES: Record<string, string> = {
  "#": "filled",
  w: "write",
  d: "down",
  r: "right",
  g: "diagonal",
  x: "obstacle",
};
const [WIDTH, HEIGHT, SIDE] = [72, 44, 10];

/** A problem's table in small. `ProblemCard` says what the letters mean. */
export function Miniature({ rows }: { rows: string[] }): JSX.Element {
  const top = (HEIGHT - rows.length * SIDE) / 2 - (rows.length === 1 ? 5 : 0);
  const cells = rows.flatMap((letters, row) =>
    [...letters].map((letter, col) => ({
      letter,
      x: (WIDTH - letters.length * SIDE) / 2 + col * SIDE,
      y: top + row * SIDE,
    })),
  );
  const written = cells.find(({ letter }) => letter === "w");
  const arcs = rows.length === 1 && written ? cells.filter(({ letter }) => "drg".includes(letter)) : [];
  return (
    <svg class="miniature" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {cells.map(
        ({ letter, x, y }, at) =>
          letter !== " " && (
            <rect key={at} class={CLASSES[letter]} x={x + 0.7} y={y + 0.7} width={8.6} height={8.6} rx={2} />
          ),
      )}
      {arcs.map(({ letter, x, y }) => {
        const length = (written?.x ?? x) - x;
        return (
          <path
            key={x}
            class={CLASSES[letter]}
            d={`M${x + 5} ${y + SIDE}q${length / 2} ${6 + length / 2.5} ${length} 0`}
          />
        );
      })}
    </svg>
  );
}
