import { Brush, Library, type LucideIcon, Sparkles } from "lucide-preact";
import type { ComponentType } from "preact";
import { CreatePanel } from "../create/CreatePanel";
import { SeedStrip } from "../create/SeedStrip";
import { EditPanel } from "../edit/EditPanel";
import { instrument } from "../edit/instrument";
import { LibraryScreen, SaveButton } from "../library";
import { Stage } from "../viewer/Stage";

/** One tab of the studio, at `#/name`. `route` has the rest of the address. */
export interface Screen {
  name: string;
  label: string;
  icon: LucideIcon;
  /** Fills the window below the top bar: a row of `.panel`s, and a `.page` or a Stage. */
  Body: ComponentType;
  /** Whether it shows the open map, whose share code the address then holds. */
  showsMap?: boolean;
  /** Stays in the top bar on every screen, such as a button that saves the open map. */
  Action?: ComponentType;
}

function Create() {
  return (
    <>
      <CreatePanel />
      <Stage>
        <SeedStrip />
      </Stage>
    </>
  );
}

function Edit() {
  return (
    <>
      <EditPanel />
      <Stage instrument={instrument} />
    </>
  );
}

/** In the order of their tabs. */
export const screens: Screen[] = [
  { name: "create", label: "Create", icon: Sparkles, Body: Create, showsMap: true },
  { name: "edit", label: "Edit", icon: Brush, Body: Edit, showsMap: true },
  { name: "library", label: "Library", icon: Library, Body: LibraryScreen, Action: SaveButton },
];
