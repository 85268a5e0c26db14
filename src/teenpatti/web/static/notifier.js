// A service worker, only because phones show no notification without one. It caches nothing.

/** @typedef {{url: string, focus: () => Promise<unknown>}} Tab */
/** @type {{matchAll: (options: object) => Promise<Tab[]>, openWindow: (url: string) => Promise<unknown>}} */
const tabs = Reflect.get(self, "clients");

/** @param {string} table */
async function goTo(table) {
  const open = await tabs.matchAll({ type: "window", includeUncontrolled: true });
  await (open.find(({ url }) => url.startsWith(table))?.focus() ?? tabs.openWindow(table));
}

addEventListener("notificationclick", (event) => {
  const tap = /** @type {Event & {notification: Notification, waitUntil: (work: Promise<void>) => void}} */ (event);
  tap.notification.close();
  tap.waitUntil(goTo(tap.notification.data));
});
