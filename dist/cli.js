#!/usr/bin/env node
import{n as e,s as t}from"./cli/frame.js";e(t,process.argv.slice(2));export{};