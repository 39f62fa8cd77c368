import type { JSX } from "preact";
import { words } from "../locales";
import { grouped } from "../locales/numbers";
import { Whole } from "../panels/Answer";
import { solveBy } from "../state/actions";
import { info, solved } from "../state/store";
import { areCostsPending, costs, METHODS, useCosts } from "./costs";

/** The choice of method, which is also the chart of what each costs. */
export function Methods(): JSX.Element {
  const [say, all] = [words.value.learn, useCosts()];
  // Whole powers of ten, so that the bars' stripes are a scale.
  const decades = Math.max(3, Math.ceil(Math.max(...METHODS.map((id) => all?.[id].magnitude ?? 0))));
  const stripe = decades > 60 ? 100 : decades > 12 ? 10 : 1;
  return (
    <>
      <fieldset class="methods" aria-label={say.method} style={{ "--stripe": stripe / decades }}>
        {METHODS.map((id) => (
          <button type="button" key={id} aria-pressed={id === solved.value.method} onClick={() => solveBy(id)}>
            <span class="name">{say.methods[id]}</span>
            {all && (
              <>
                <span class="bar" style={{ "--share": all[id].magnitude / decades }} />
                <b data-testid={`cost-${id}`} data-value={all[id].visits.digits}>
                  {grouped(all[id].visits)}
                </b>
              </>
            )}
          </button>
        ))}
      </fieldset>
      <p class="quiet">
        {all
          ? `${say.scale({ 1: "10", 10: "10¹⁰", 100: "10¹⁰⁰" }[stripe])} ${all.search.magnitude <= all.table.magnitude ? say.noGapYet : say.time(all.searchTime)}`
          : !areCostsPending.value && say.noCosts(info.value.maxCountedSize)}
      </p>
    </>
  );
}

/** Every digit, where the chart has room only for a rounded figure. */
export function WholeCost(): JSX.Element | null {
  const visits = costs.value?.search.visits;
  return visits && visits.short !== visits.digits ? <Whole label={words.value.learn.wholeCost} value={visits} /> : null;
}
