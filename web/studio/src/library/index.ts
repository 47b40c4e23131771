/** The library of `terrane serve`. Importing this takes the admin token out of the address. */

import "./library.css";

export { LibraryScreen } from "./LibraryScreen";
export { SaveButton } from "./SaveButton";
