// Every way to change one thing in a solution's body.
import { parse } from "acorn";
import { ancestor } from "acorn-walk";

const OTHER_OPERATOR = {
  "+": "-",
  "-": "+",
  "*": "+",
  "===": "!==",
  "!==": "===",
  "<": "<=",
  "<=": "<",
  ">": ">=",
  ">=": ">",
  "+=": "=",
};
const OTHER_CHOICE = { max: "min", min: "max" };

/** As `{ kind, body }`. The last statement, which reads the answer off, and the table's size stay as they are. */
export function mutantsOf(body) {
  const tree = parse(body, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
  tree.body.pop();
  const mutants = [];
  const text = ({ start, end }) => body.slice(start, end);
  const change = (kind, { start, end }, code) =>
    mutants.push({ kind, body: body.slice(0, start) + code + body.slice(end) });
  const isIn = (path, test) => path.some((node, at) => at > 0 && test(path[at - 1], node));
  const isInHead = (path) => isIn(path, (outer, node) => outer.type === "ForStatement" && node !== outer.body);
  const isInIndex = (path) => isIn(path, (outer, node) => outer.computed && node === outer.property);
  const isInSetUp = (path) => path[1].type === "VariableDeclaration";
  const oneMore = (node) => `(${text(node)}) + 1${text(node).endsWith("n") && node.type === "Literal" ? "n" : ""}`;

  function operator(node, _, path) {
    const other = OTHER_OPERATOR[node.operator];
    if (other && !isInHead(path) && !isInIndex(path) && !isInSetUp(path))
      change(
        "operator",
        { start: node.left.end, end: node.right.start },
        text({ start: node.left.end, end: node.right.start }).replace(node.operator, other),
      );
  }

  ancestor(tree, {
    ForStatement({ init, test, update }) {
      const { id, init: first } = init.declarations[0];
      const [name, isUp, limit] = [id.name, update.operator === "++", text(test.right)];
      change("bound", first, `${text(first)} ${isUp ? "+" : "-"} 1`);
      change("bound", test, `${name} ${OTHER_OPERATOR[test.operator]} ${limit}`);
      const last = test.operator.endsWith("=") ? limit : `${limit} ${isUp ? "-" : "+"} 1`;
      const head = `let ${name} = ${last}; ${name} ${isUp ? ">=" : "<="} ${text(first)}; ${name}${isUp ? "--" : "++"}`;
      change("direction", { start: init.start, end: update.end }, head);
    },
    MemberExpression({ computed, property }, _, path) {
      if (computed && !isInHead(path))
        for (const by of ["+ 1", "- 1"]) change("index", property, `${text(property)} ${by}`);
      if (OTHER_CHOICE[property.name]) change("operator", property, OTHER_CHOICE[property.name]);
    },
    CallExpression({ callee, arguments: [fill] }) {
      if (callee.property?.name === "fill") change("base case", fill, text(fill) === "Infinity" ? "0" : oneMore(fill));
    },
    AssignmentExpression(node, state, path) {
      operator(node, state, path);
      const readsTable = /\b(dp|cur|prev)\b|ways/.test(text(node.right));
      if (node.operator !== "=" || readsTable) return;
      change("base case", node.right, oneMore(node.right));
      change("base case", node, "0");
    },
    BinaryExpression: operator,
  });
  return mutants;
}
