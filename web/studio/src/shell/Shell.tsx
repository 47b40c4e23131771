import { CircleAlert, FileUp, Signpost } from "lucide-preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { Button, Dialogs, Empty, messageOf, Toasts } from "../ui";
import { openAndReveal } from "./actions";
import { route } from "./route";
import { screens } from "./screens";
import { TopBar } from "./TopBar";

export function Shell() {
  return (
    <div class="shell">
      <TopBar />
      <main class="screen">
        <CurrentScreen key={route.value.screen} />
      </main>
      <DropTarget />
      <Dialogs />
      <Toasts />
    </div>
  );
}

function CurrentScreen() {
  const [error, retry] = useErrorBoundary(reportError);
  const screen = screens.find(({ name }) => name === route.value.screen);
  if (screen && !error) return <screen.Body />;
  return (
    <div class="page">
      {error ? (
        <Empty icon={CircleAlert} title="This screen has stopped working">
          <p>{messageOf(error)}</p>
          <Button onClick={retry}>Try again</Button>
        </Empty>
      ) : (
        <Empty icon={Signpost} title="There is no such screen">
          <a href="#/create">Create a map</a>
        </Empty>
      )}
    </div>
  );
}

/** Opens files that are dropped anywhere in the window. */
function DropTarget() {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(
        event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null),
      );
      if (event.type === "drop") void openAndReveal([...event.dataTransfer.files]);
    };
    const stop = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
  if (!over) return null;
  return (
    <div class="drop-target">
      <Empty icon={FileUp} title="Drop to open">
        <p>A map, an atlas's archive, or all the territories of an atlas.</p>
      </Empty>
    </div>
  );
}
