import { chromiumPath } from "./browser.ts";

console.log(`Testing in ${chromiumPath()}`);
