// Stores the snapshot that later openings start from, beside the worker that answers, and then ends.

import { storeSnapshot } from "./python.js";

storeSnapshot().catch(console.warn).finally(close);
