import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NOT_LOADED, notice } from "../state/ui";
import type { Editable } from "./editable";

/** The place of the editor, which is fetched apart so that the rest of the page need not wait for it. */
export function Editor({ of, isReadOnly = false }: { of: Editable; isReadOnly?: boolean }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let detach: (() => void) | undefined;
    import("./codemirror").then(
      ({ attachEditor }) => {
        if (host.current) detach = attachEditor(host.current, of, isReadOnly);
      },
      () => {
        notice.value = NOT_LOADED;
      },
    );
    return () => detach?.();
  }, []);
  return <div class={isReadOnly ? "read-only" : "editor"} ref={host} translate={false} />;
}
