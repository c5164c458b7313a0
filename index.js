// The main file that hosting panels run by default, after `npm install` has built the program. Their ts-node loads
// the project's `typescript` package and cannot use version 7, which is why that goes by `@typescript/native`.
import "./dist/src/main.js";
