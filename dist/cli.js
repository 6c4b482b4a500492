#!/usr/bin/env node
import{c as e,n as t}from"./cli/frame.js";t(e,process.argv.slice(2));export{};