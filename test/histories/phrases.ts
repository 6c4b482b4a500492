// What people write, by what they mean.
export const holdLabels = ["hold", "do-not-merge/work-in-progress", "🚧 WIP"];
export const holdSuffixes = [" [WIP]", " DO NOT MERGE"];

export const phrases = {
  hold: "/hold",
  wait: "Please don't merge this yet.",
  unhold: "/unhold",
  holdCancel: "/hold cancel",
  remark: "Is this right?",
};

export const isHoldTitle = (title) => holdSuffixes.some((suffix) => title.endsWith(suffix));
export const bareTitle = (title) => holdSuffixes.reduce((rest, suffix) => rest.replace(suffix, ""), title);
