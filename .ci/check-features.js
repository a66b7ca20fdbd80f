/**
 * Fails if the page uses a feature that its oldest browsers lack, by MDN's data.
 * Run as `node .ci/check-features.js [folder]`.
 * What is guarded is not checked: CSS inside `@supports`, and a member that is followed by `?.`.
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as acorn from "acorn";
import * as csstree from "css-tree";
import { Project, ts } from "ts-morph";

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");

const OLDEST = { safari_ios: "15.4", webview_android: "100" };
/** The page works without these. */
const OPTIONAL = new Set([
  ...["-webkit-touch-callout", "accent-color", "forced-color-adjust", "forced-colors"],
  ...["overscroll-behavior", "scrollbar-width", "text-wrap", "cursor"],
]);

const folder = process.argv[2] ?? "bot/web/static";
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const faults = new Set();

const compare = (a, b) => a.replace("≤", "").localeCompare(b, "en", { numeric: true });

/** Notes a fault unless each browser has the feature. `prefixes` are those given beside it. */
function check(where, name, feature, prefixes = []) {
  if (!feature?.__compat || OPTIONAL.has(name)) return;
  for (const [browser, version] of Object.entries(OLDEST)) {
    const works = ({ version_added: from, version_removed: to, prefix, flags, alternative_name }) =>
      from &&
      compare(from, version) <= 0 &&
      !(to && compare(to, version) <= 0) &&
      !(flags || alternative_name) &&
      (!prefix || prefixes.includes(prefix));
    if (![feature.__compat.support[browser]].flat().some(works)) {
      faults.add(`${where}: ${name} is not in ${browser} ${version}`);
    }
  }
}

/** MDN files a function or a unit under whatever takes it, so it is looked for at any depth. */
function findType(name, level = [css.types]) {
  const below = level.flatMap((each) => Object.entries(each)).filter(([key]) => key !== "__compat");
  if (!below.length) return undefined;
  const deeper = below.map(([, feature]) => feature);
  return below.find(([key]) => key === name)?.[1] ?? findType(name, deeper);
}

function unitFeature(unit) {
  const size = { d: "dynamic", l: "large", s: "small" }[/^([dls])v/.exec(unit)?.[1]];
  if (size) return css.types.length[`viewport_percentage_units_${size}`];
  return css.types.length[unit.startsWith("cq") ? "container_query_length_units" : unit];
}

function checkStyles(file) {
  const tree = csstree.parse(readFileSync(file, "utf8"), {
    positions: true,
    parseCustomProperty: true,
  });
  csstree.walk(tree, function (node) {
    const { type, name, property } = node;
    const where = `${file}:${node.loc?.start.line}`;
    const media = css["at-rules"].media;
    if (type === "Atrule" && name === "supports") return this.skip;
    if (type === "Atrule") check(where, `@${name}`, css["at-rules"][name]);
    if (type === "Feature") check(where, name, media[name]);
    if (type === "FeatureRange") check(where, "a range in @media", media.range_syntax);
    if (type.startsWith("Pseudo") && !name.startsWith("-")) {
      check(where, `:${name}`, css.selectors[name]);
    }
    if (type === "Nth" && node.selector) {
      check(where, ":nth-child(of)", css.selectors["nth-child"].of_syntax);
    }
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) {
      check(where, "nesting", css.selectors.nesting);
    }
    if (type === "Function") check(where, `${name}()`, findType(name));
    if (type === "Dimension") check(where, node.unit, unitFeature(node.unit));
    if (type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      // MDN dates alignments by flexbox, though grids have always had them.
      const isOld = /^(start|end)$/.test(name) && /^(place|align)-/.test(property);
      const values = isOld || OPTIONAL.has(property) ? {} : css.properties[property];
      check(where, `${property}: ${name}`, values?.[name], ["-webkit-"]);
    }
    if (type === "Declaration") {
      const isPrefixed = this.block.children.some(
        (each) => each.property === `-webkit-${property}`,
      );
      if (!property.startsWith("-")) {
        check(where, property, css.properties[property], isPrefixed ? ["-webkit-"] : []);
      }
    }
  });
}

/** Syntax is held to a year's standard, less the parts of it that came late to Safari. */
function checkSyntax(file) {
  const isStart = file.endsWith("start.js");
  const onToken = ({ type, value, loc }) => {
    const where = `${file}:${loc.start.line}`;
    if (type.label === "regexp" && /\(\?<[=!]/.test(value.pattern)) {
      check(where, "lookbehind", javascript.regular_expressions.lookbehind_assertion);
    }
  };
  const options = { ecmaVersion: isStart ? 2015 : 2022, sourceType: "module", locations: true };
  try {
    acorn.parse(readFileSync(file, "utf8"), { ...options, onToken });
  } catch (error) {
    faults.add(`${file}: not ES${options.ecmaVersion}: ${error.message}`);
  }
}

/** The names of a type and of all that it extends, as MDN has them. */
function typeNames(type) {
  const parts = type.isUnionOrIntersection()
    ? type.types
    : ((type.target ?? type).getBaseTypes() ?? []);
  const name = type.symbol?.name.replace(/^Readonly|Constructor$/, "") ?? [];
  return [name, ...parts.map(typeNames)].flat();
}

/** Types tell whose member a name is, and the library's declarations which names are globals. */
function checkScripts(scripts) {
  const compilerOptions = { allowJs: true, strict: true, target: ts.ScriptTarget.ESNext };
  const project = new Project({ compilerOptions });
  const sources = scripts.map((file) => [file, project.addSourceFileAtPath(file).compilerNode]);
  const checker = project.getTypeChecker().compilerObject;
  const owners = { ...api, ...javascript.builtins, ...javascript.builtins.Intl };

  function checkMember(where, object, name) {
    const type = checker.getApparentType(checker.getTypeAtLocation(object).getNonNullableType());
    for (const owner of [object.getText(), ...typeNames(type)]) {
      const members = owner === "Window" ? { ...api, ...api.Window } : owners[owner];
      const feature =
        (owner === object.getText() && members?.[`${name}_static`]) || members?.[name];
      if (feature) return check(where, `${owner}.${name}`, feature);
      if (owner === "CSSStyleDeclaration") checkStyleName(where, name);
    }
  }

  function checkStyleName(where, name) {
    const property = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    check(where, property, css.properties[property]);
  }

  for (const [file, source] of sources) {
    (function visit(node) {
      const where = `${file}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
      const { parent, text } = node;
      if (ts.isClassStaticBlockDeclaration(node)) {
        check(where, "a static block", javascript.classes.static.initialization_blocks);
      } else if (ts.isPropertyAccessExpression(node)) {
        if (!parent.questionDotToken || parent.expression !== node) {
          checkMember(where, node.expression, node.name.text);
        }
      } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent)) {
        checkMember(where, parent, (node.propertyName ?? node.name).getText());
      } else if (ts.isIdentifier(node) && parent.name !== node) {
        const declared = checker.getSymbolAtLocation(node)?.declarations ?? [];
        if (declared.every((each) => each.getSourceFile().isDeclarationFile)) {
          check(where, text, owners[text] ?? api.Window[text]);
        }
      }
      ts.forEachChild(node, visit);
    })(source);
  }
}

const scripts = files.filter((file) => file.endsWith(".js"));
scripts.forEach(checkSyntax);
checkScripts(scripts);
files.filter((file) => file.endsWith(".css")).forEach(checkStyles);
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
