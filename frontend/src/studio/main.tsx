// The studio under `rulewright serve`, on the user's own folders.

import { render } from "preact";
import "../base.css";
import { overHttp } from "../http";
import { type Backend, isSlow } from "./backend";
import { folderShelf } from "./folderShelf";
import { Studio } from "./Studio";

const request: Backend["request"] = (name, body) => overHttp.request(`studio/${name}`, { ...body, slow: isSlow(name) });

render(<Studio backend={{ request, shelf: folderShelf(request), tableAddress: "/" }} />, document.body);
