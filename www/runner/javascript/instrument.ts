// Sends a program's accesses, loops and calls through the recorder. Nothing moves to another line.
import type { AnyNode, Function as FunctionNode, MemberExpression, Node, Program } from "acorn";
import { ancestor, full } from "acorn-walk";
import type MagicString from "magic-string";
import { HOOKS, nameOf } from "./prepare";

const WATCHED_METHODS = /^(at|fill|get|push|reduce|set)$/;

const WRITING_METHODS = /^(fill|push|set)$/;
/** A cell's own few entries, which any call or a destructuring reads together. */
const MAX_IN_A_CELL = 4;
const MAX_SPREAD = 24;
const MAX_VARIABLES = 10;

const lineOf = (node: Node): number => node.loc?.start.line ?? 0;
const isEntry = (node: AnyNode | null | undefined): node is MemberExpression =>
  node?.type === "MemberExpression" && node.computed;

/** Wrapping part of an optional chain would keep it from stopping early. */
function mayStopEarly(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || mayStopEarly(node.object);
  return node.type === "CallExpression" && (node.optional || mayStopEarly(node.callee));
}

function namesIn(node: Node): string[] {
  const names: [start: number, name: string][] = [];
  full(node, (part) => void (part.type === "Identifier" && names.push([part.start, part.name])));
  return names.sort(([one], [other]) => one - other).map(([, name]) => name);
}

/** Code for the variables worth showing beside a write: those of the loops around it, and of its statement. */
function variablesAt(path: AnyNode[]): string {
  const heads = path.flatMap((node): Node[] => {
    if (node.type === "ForStatement") return node.update ? [node.update] : [];
    return node.type === "ForOfStatement" || node.type === "ForInStatement" ? [node.left] : [];
  });
  const statement = path.findLast(({ type }) => /Statement|Declaration/.test(type) && type !== "BlockStatement");
  const names = new Set([...heads, ...(statement ? [statement] : [])].flatMap(namesIn));
  const shown = [...names].filter((name) => !/^([A-Z]\w+|_|arguments|undefined)$/.test(name));
  return `{${shown.slice(0, MAX_VARIABLES).map((name) => `${name}:()=>${name}`)}}`;
}

function hasEntry(node: Node): boolean {
  let isFound = false;
  full(node, (part) => {
    isFound ||= isEntry(part as AnyNode);
  });
  return isFound;
}

/** The callback of `list.map(…)` or `Array.from(list, …)`. */
function itemMaker(node: AnyNode): AnyNode | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const maker = node.arguments[["map", "from"].indexOf(nameOf(node.callee.property))];
  return maker?.type.includes("Function") ? maker : undefined;
}

const mayBeList = (node: AnyNode): boolean => !/Function|Class|Literal|Binary|Unary|Update|Object/.test(node.type);

export function instrument(tree: Program, text: MagicString): void {
  // The walk reaches inner nodes first, so each wrapping goes around the earlier ones.
  const wrap = (node: Node, before: string, after: string): void => {
    text.prependRight(node.start, before).appendLeft(node.end, after);
  };
  const round = (node: Node): string => `${HOOKS}.note("loop",${node.start},${lineOf(node)},${node.loc?.end.line})`;
  const loop = (node: Node & { body: Node }): void => wrap(node.body, `{${round(node)};`, "}");
  const whole = (node: AnyNode | null | undefined): void => {
    if (isEntry(node)) wrap(node, `${HOOKS}.whole(`, `,${lineOf(node)},${MAX_IN_A_CELL})`);
  };
  const plainName = ({ start, end }: Node): string | undefined =>
    /^[\p{ID_Continue}$.#]+$/u.exec(text.original.slice(start, end))?.[0];

  /** For a value that goes into a variable or a table. */
  function stored(node: AnyNode): void {
    const maker = itemMaker(node);
    const items = node.type === "ArrayExpression" ? node.elements : [];
    if (!hasEntry(maker ?? node) || items.some((item) => !item || item.type === "SpreadElement")) return;
    if (maker) wrap(maker, `${HOOKS}.eachItem(`, ")");
    for (const item of items) wrap(item as Node, `${HOOKS}.item((`, "))");
    if (maker || items.length > 0) wrap(node, `${HOOKS}.built(${HOOKS}.beginList(),`, ")");
  }

  function assigned(target: AnyNode, value: AnyNode | null | undefined, path: Node[]): void {
    if (!value || !mayBeList(value)) return;
    const name = plainName(target);
    if (name || isEntry(target)) stored(value);
    else whole(value);
    if (name) wrap(value, `${HOOKS}.assigned((`, `),${lineOf(target)},"${name}",${variablesAt(path as AnyNode[])})`);
  }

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
      // A list that is filled as it is made will be seen when it is stored.
      if (isCalled && nameOf(node.property) === "fill" && /^(New|Call)Expression$/.test(object.type)) return;
      const writes =
        (isCalled && WRITING_METHODS.test(nameOf(node.property))) ||
        (parent.type === "AssignmentExpression" && parent.left === node) ||
        parent.type === "UpdateExpression";
      const rest = [
        lineOf(node.property),
        JSON.stringify(plainName(object)),
        writes ? variablesAt(path as AnyNode[]) : undefined,
      ];
      wrap(object, `${HOOKS}.at((`, `),${rest.map(String)})`);
    },
    CallExpression({ callee, arguments: args }) {
      args.forEach(callee.type === "MemberExpression" && nameOf(callee.property) === "push" ? stored : whole);
    },
    SpreadElement({ argument }, _, path) {
      const isReduced = (path.at(-2) as AnyNode).type === "CallExpression";
      if (isReduced) wrap(argument, `${HOOKS}.whole((`, `),${lineOf(argument)},${MAX_SPREAD})`);
      else whole(argument);
    },
    VariableDeclarator: (node, _, path) => assigned(node.id, node.init, path),
    AssignmentExpression: (node, _, path) => assigned(node.left, node.right, path),
    Function: (node, _, path) => frame(node, path.at(-2) as AnyNode),
    ForStatement: loop,
    ForOfStatement: loop,
    ForInStatement: loop,
    WhileStatement: loop,
    DoWhileStatement: loop,
  });
}
