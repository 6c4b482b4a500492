name: check validates settings and records, by line
steps:
  - kata: [check]
  - expect: { exit: 0, output: the defaults apply }
  - kata: { args: [check], files: { .kata/settings.json: "{\n  \"humanApproval\": \"every\"\n}" } }
  - expect: { exit: 1, output: '.kata/settings.json:2: "humanApproval" cannot be "every"' }
  - kata:
      args: [check]
      files: { .kata/settings.json: "\uFEFF{\"trustSource\": \"allowlist\",\r\n\"trustAllowlist\": [\"@Ada\"]}" }
  - expect: { exit: 0, output: It trusts ada. }
  - kata: { args: [check, STATUS.md], files: { STATUS.md: "```\r\n10 Spec Draft\r\n20\tplan\tapproved\r\n```" } }
  - expect: { exit: 0, output: It has 2 rows }
  - kata: { args: [check, copy.md], files: { copy.md: "```\n10\tspec\tdraft\n20\tspec\tdone\n10\tplan\tdraft\n```\n" } }
  - expect:
      exit: 1
      output: ["copy.md:3: this line gives spec 20 an unknown state", "copy.md:4: this line repeats spec 10"]
  - kata: [check, absent.json]
  - expect: { exit: 2, output: Cannot read absent.json }
