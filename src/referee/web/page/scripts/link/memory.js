// What a tab remembers through a reload. Where storage is forbidden, the page works without it.

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  const text = tried(() => sessionStorage.getItem(key) ?? localStorage.getItem(key));
  return tried(() => JSON.parse(text ?? "null")) ?? fallback;
}

/** @param {string} key @param {unknown} value */
export function remember(key, value, { forNewTabs = false } = {}) {
  tried(() => sessionStorage.setItem(key, JSON.stringify(value)));
  if (forNewTabs) share(key, value);
}

/**
 * Leave a value where the other tabs can find it, or with null take it away.
 * @param {string} key @param {unknown} value
 */
export function share(key, value) {
  if (value === null) tried(() => localStorage.removeItem(key));
  else tried(() => localStorage.setItem(key, JSON.stringify(value)));
}

/** @param {string} prefix @returns {unknown[]} */
export function sharedUnder(prefix) {
  const read = () => Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
  return tried(() => read().map(([, text]) => JSON.parse(text))) ?? [];
}

/** @template T @param {() => T} attempt */
function tried(attempt) {
  try {
    return attempt();
  } catch {
    return null;
  }
}
