// Starts `rulewright lsp`, which does all the work but highlighting.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

async function start() {
  const command = vscode.workspace.getConfiguration("rulewright").get("path");
  client = new LanguageClient(
    "rulewright",
    "Rulewright",
    { command, args: ["lsp"] },
    {
      documentSelector: [
        { scheme: "file", language: "rulewright" },
        { scheme: "untitled", language: "rulewright" },
        // So that a rename sees a table's unsaved text.
        { scheme: "file", pattern: "**/*.{csv,tsv}" },
      ],
    },
  );
  try {
    await client.start();
  } catch {
    const message = `Rulewright couldn't start "${command}". Install it, or give its whole path in the settings.`;
    vscode.window.showErrorMessage(message, "Open settings").then((answer) => {
      if (answer) vscode.commands.executeCommand("workbench.action.openSettings", "rulewright.path");
    });
  }
}

async function deactivate() {
  if (client?.isRunning()) await client.stop();
}

async function activate(context) {
  const settings = vscode.workspace.onDidChangeConfiguration(async (change) => {
    if (change.affectsConfiguration("rulewright.path")) {
      await deactivate();
      await start();
    }
  });
  context.subscriptions.push(settings);
  await start();
}

module.exports = { activate, deactivate };
