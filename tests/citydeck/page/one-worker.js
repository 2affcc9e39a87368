// Python takes seconds to start, so the tests' tabs share one real worker, which a spare tab keeps.

const channel = new BroadcastChannel("one worker");
const RealWorker = Worker;

if (location.pathname.endsWith("NOTICE.txt")) {
  const worker = new Worker("../static/worker/worker.js", { type: "module" });
  channel.onmessage = ({ data }) => worker.postMessage(data);
  worker.onmessage = ({ data }) => channel.postMessage(data);
} else {
  window.Worker = new Proxy(RealWorker, {
    construct: (_, [path, options]) =>
      path === "static/worker/worker.js" ? channel : new RealWorker(path, options),
  });
}
