// Serves dist/ for the tests: on any free port, and from a sub-folder, as most static hosts do.
import { preview } from "vite";

export default async function serve() {
  const server = await preview({ base: "/class/dp/", preview: { port: 0 } });
  process.env.PLAYWRIGHT_TEST_BASE_URL = server.resolvedUrls.local[0];
  return () => server.close();
}
