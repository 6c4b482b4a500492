// The readers of paths and words, under the default layout.
import * as layouts from "../../src/policy/layouts.ts";
import * as naming from "../../src/policy/naming.ts";
import * as titles from "../../src/policy/title.ts";
import { kataLayout as layout } from "./build.ts";

const among = { layout, specs: new Map() };

export const phaseOf = (file) => layouts.phaseOf(layout, file);
export const slugOf = (folder) => layouts.slugOf(layout, folder);
export const specPath = (path) => layouts.specPath(layout, path);
export const readTitle = (title) => ({ ...titles.readTitle(title), ...naming.specsInTitle(title, among) });
export const specsInBody = (body) => ({ ...naming.specsInBody(body, among), closed: naming.issuesClosedBy(body) });
