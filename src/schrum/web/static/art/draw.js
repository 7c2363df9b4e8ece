// The drawings are <symbol>s in the SVG files beside this one; these functions put them on the page.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * One symbol of a sprite file. Without a size it fills the drawing.
 * @param {string} file the file's name, without ".svg"
 * @param {string} id
 * @param {Attributes} [attributes]
 */
export function sprite(file, id, attributes = {}) {
  return shape("use", { href: new URL(`${file}.svg#${id}`, import.meta.url).href, ...attributes });
}

/**
 * A drawing has no size and no name: the page gives it both.
 * @param {string} classes
 * @param {number} width
 * @param {number} height
 * @param {...Node} parts
 */
export function drawing(classes, width, height, ...parts) {
  return shape("svg", { class: classes, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, ...parts);
}
