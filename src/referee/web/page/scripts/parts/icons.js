// Line drawings, for buttons that also have a name.

const SVG = "http://www.w3.org/2000/svg";
const PATHS = {
  game: "M4 20V11h5v9M9 20V5h6v15M15 20v-6h5v6M2 20h20",
  check: "M12 4v16M7 20h10M5 7h14M5 7l-3 7a3.2 3.2 0 0 0 6 0zM19 7l-3 7a3.2 3.2 0 0 0 6 0z",
  hint: "M9 17h6M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8",
  pad: "M5 3h14v18H5zM5 8h14M12 8v13M5 12.5h14M5 17h14",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  fix: "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4",
  back: "M15 5l-7 7 7 7",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  yes: "M5 13l5 5 9-11",
  no: "M6 6l12 12M18 6L6 18",
  question: "M8.5 9a3.5 3.5 0 1 1 5.5 3c-1.5 1-2 1.5-2 3M12 19v.01",
  alert: "M12 5v9M12 19v.01",
  plus: "M12 5v14M5 12h14",
  fold: "M5 9l7 7 7-7",
  news: "M12 11v8M12 6v.01",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4 21c0-8 16-8 16 0",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("class", "icon");
  picture.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  picture.append(path);
  return picture;
}
