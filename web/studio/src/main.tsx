import { render } from "preact";
import { loadTools } from "terrane";
import { recallForm } from "./create/form";
import { Shell } from "./shell/Shell";
import { start } from "./shell/start";
import "./styles/index.css";
import { attempt } from "./ui";

const loading = attempt("The studio's engine did not load", loadTools);
await recallForm();
render(<Shell />, document.getElementById("studio") as HTMLElement);
await Promise.all([loading, start()]);
