// An organisation's rules, which a history may lay over its settings.

export const RELEASE = "release/1";
export const teams = { core: ["grace", "bob"] };

/** Each `CODEOWNERS` with the owners that it gives each path, worked out by hand. */
export const ownersChoices = {
  byFolder: {
    text: "/src/ @grace\n/specs/ @ada @bob\n",
    owners: { code: ["grace"], spec: ["ada", "bob"], design: ["ada", "bob"], plan: ["ada", "bob"] },
  },
  lastLineWins: {
    text: "* @Ada\n*.ts @acme/core\nplan-*.md\n",
    owners: { code: teams.core, lower: teams.core, workflow: ["ada"], spec: ["ada"], design: ["ada"] },
  },
  bobAlone: {
    text: "/.github/ @bob\n/specs/7-topic/ @bob @eve\n",
    owners: { workflow: ["bob"], spec: ["bob", "eve"], design: ["bob", "eve"], plan: ["bob", "eve"] },
  },
};

/** The weight of each part that a history draws for its settings file. */
export const ruleChoices = {
  counts: [
    [3, {}],
    [3, { approvals: 2 }],
    [3, { agentApprovals: 2 }],
    [2, { approvals: 2, agentApprovals: 1 }],
    [1, { approvals: 2, agentApprovals: 3 }],
  ],
  who: [
    [5, {}],
    [4, { humanApproval: "agents" }],
    [1, { humanApproval: "agents", exemptPaths: ["src/**"] }],
    [1, { planApproval: "human" }],
  ],
  owners: [
    [3, {}],
    [2, { codeOwners: true }],
  ],
  self: [
    [2, {}],
    [1, { selfApproval: false }],
  ],
  signals: [
    [8, {}],
    [1, { approvalSignals: ["review"] }],
    [1, { approvalSignals: ["command", "label"] }],
    [1, { approvalSignals: ["comment", "review"] }],
  ],
};

/** The agent is named by an address alone. The last is a person who shares its name. */
export const outsiders = {
  agent: { name: "Claude", email: "noreply@anthropic.com" },
  namesake: { name: "Claude", email: "claude@example.com" },
};
