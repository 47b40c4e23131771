/** The parts that every screen is made of. Their styles and tokens are in `styles/`. */

export { assign, toggler } from "./assign";
export { Button, IconButton } from "./Button";
export { confirm, Dialog, Dialogs } from "./Dialog";
export {
  Checkbox,
  Field,
  type Option,
  Palette,
  Segmented,
  Select,
  Slider,
  TextInput,
} from "./fields";
export { Menu, MenuItem } from "./Menu";
export { Picture } from "./Picture";
export { Badge, Empty, Facts, Loading, Notice, Section, Spinner, Swatch, type Tone } from "./parts";
export { attempt, Toasts, toast } from "./toasts";
export { useLatest } from "./useLatest";
export { messageOf, titled } from "./words";
