// Sends a program's accesses, loops and calls through the recorder. Nothing moves to another line.
import type { AnyNode, Function as FunctionNode, MemberExpression, Node, Program } from "acorn";
import { ancestor } from "acorn-walk";
import type MagicString from "magic-string";
import { HOOKS, nameOf } from "./prepare";

const WATCHED_METHODS = /^(at|fill|get|push|reduce|set)$/;

const lineOf = (node: Node): number => node.loc?.start.line ?? 0;
const isEntry = (node: AnyNode | null | undefined): node is MemberExpression =>
  node?.type === "MemberExpression" && node.computed;

/** Wrapping part of an optional chain would keep it from stopping early. */
function mayStopEarly(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || mayStopEarly(node.object);
  return node.type === "CallExpression" && (node.optional || mayStopEarly(node.callee));
}

export function instrument(tree: Program, text: MagicString): void {
  // The walk reaches inner nodes first, so each wrapping goes around the earlier ones.
  const wrap = (node: Node, before: string, after: string): void => {
    text.prependRight(node.start, before).appendLeft(node.end, after);
  };
  const round = (node: Node): string => `${HOOKS}.note("loop",${node.start},${lineOf(node)},${node.loc?.end.line})`;
  const loop = (node: Node & { body: Node }): void => wrap(node.body, `{${round(node)};`, "}");
  const whole = (node: AnyNode | null | undefined): void => {
    if (isEntry(node)) wrap(node, `${HOOKS}.whole(`, `,${lineOf(node)})`);
  };

  function frame(node: FunctionNode, parent: AnyNode | undefined): void {
    const [isBlock, enter] = [node.body.type === "BlockStatement", `${HOOKS}.note("call")`];
    if (parent?.type === "CallExpression" && parent.callee.type === "MemberExpression") {
      // An array method's callback is part of its caller, and `forEach` is a loop.
      if (nameOf(parent.callee.property) !== "forEach") return;
      wrap(node.body, isBlock ? `{${round(node)};` : `(${round(node)},`, isBlock ? "}" : ")");
    } else if (!node.async && !node.generator) {
      if (isBlock) wrap(node.body, `{${enter};try`, `finally{${HOOKS}.left()}}`);
      else wrap(node.body, `${HOOKS}.left((${enter},`, "))");
    }
  }

  ancestor(tree, {
    MemberExpression(node, _, path) {
      const [{ object }, parent] = [node, path.at(-2) as AnyNode];
      const isCalled = parent.type === "CallExpression" && parent.callee === node;
      const isWatched = node.computed || (isCalled ? WATCHED_METHODS.test(nameOf(node.property)) : isEntry(object));
      const isConstructor = parent.type === "NewExpression" && parent.callee === node;
      if (!isWatched || isConstructor || object.type === "Super" || mayStopEarly(object)) return;
      const name = /^[\p{ID_Continue}$.#]+$/u.exec(text.original.slice(object.start, object.end))?.[0];
      wrap(object, `${HOOKS}.at((`, `),${lineOf(node.property)},${JSON.stringify(name)})`);
    },
    CallExpression: (node) => node.arguments.forEach(whole),
    SpreadElement: (node) => whole(node.argument),
    VariableDeclarator: (node) => void (node.id.type !== "Identifier" && whole(node.init)),
    Function: (node, _, path) => frame(node, path.at(-2) as AnyNode),
    ForStatement: loop,
    ForOfStatement: loop,
    ForInStatement: loop,
    WhileStatement: loop,
    DoWhileStatement: loop,
  });
}
