import { KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, messageOf, Notice } from "../ui";
import { api } from "./api";
import { token, tokenIn } from "./token";

/** Asks for the admin token, if this browser does not have it. */
export function Unlock() {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<string>();
  if (token.value.value) return null;
  const submit = async (event: Event) => {
    event.preventDefault();
    const secret = tokenIn(typed);
    try {
      if (!secret) throw new Error("a token has 64 letters and digits");
      await api.verify(secret);
      token.keep(secret);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Notice tone={refusal ? "bad" : "plain"} role="status">
        {refusal ?? "Read only. To save, paste the address that terrane serve printed."}
      </Notice>
      <div class="row">
        <input
          class="input"
          type="password"
          aria-label="Admin token"
          placeholder="Address or token"
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit" icon={KeyRound}>
          Unlock
        </Button>
      </div>
    </form>
  );
}
