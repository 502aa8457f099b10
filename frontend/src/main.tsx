import { render } from "preact";
import "./base.css";
import { overHttp } from "./http";
import { TableApp } from "./table/TableApp";

render(<TableApp connection={overHttp} studio="/studio" />, document.body);
