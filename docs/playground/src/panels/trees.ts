// trees.ts - the tokens and both trees of the input.

import { records, subjectIn, treeOf } from "../engine/programs";
import type { Token } from "../engine/programs";
import { follow } from "../page";
import type { Page } from "../page";
import { element, remark, section } from "../widgets/dom";
import { chip, ellipsis } from "../widgets/parts";
import { picture, reveal } from "../widgets/picture";

const TOKEN_LIMIT = 400;

export function treesView(page: Page): HTMLElement {
  const { labels } = page;
  return follow(page, element("div", { class: "trees" }), subjectIn, async (state, current) => {
    const subject = subjectIn(state);
    if (!subject.text.trim()) return [remark(labels.typeSomething)];

    const { records: tokens } = await records<Token>(subject, "--tokens=json", current);
    const chips = tokens.slice(0, TOKEN_LIMIT).map(({ name, text }) => chip("token", name, text));
    if (tokens.length > TOKEN_LIMIT) chips.push(ellipsis());

    const draw = async (kind: "cst" | "ast") =>
      picture(labels, labels[kind], await treeOf(subject, kind, current));
    const ast = await draw("ast");
    const cst = await draw("cst");
    for (const [root] of [ast.groups.values(), cst.groups.values()]) if (root) reveal(root);
    return [
      section("tokens", labels.tokens, element("ol", { class: "chips" }, ...chips)),
      element(
        "div",
        { class: "pictures" },
        section("ast", labels.ast, ast.element),
        section("cst", labels.cst, cst.element),
      ),
    ];
  });
}
