export default {
  approval: {
    label: 'Allow this tool?',
    question: '{{name}} would like to use “{{title}}” from {{origin}}.',
    refuse: 'Refuse',
    once: 'Allow once',
  },
  call: {
    running: 'running',
    failed: 'failed',
    refused: 'not allowed',
    erased: 'Its details held something since forgotten or deleted.',
    result: 'Result',
    took: 'It took {{time}}.',
    list: 'Tool calls',
    noInput: 'No input.',
  },
  deleteSources: 'Also delete the messages that told it',
  step: {
    title: 'Tools used',
    none: 'No tool was called.',
    leftOut:
      'The model’s window had no room for {{tools, number}} of the tools that you added. Switch some off for this companion, or give the model a larger window.',
  },
} as const;
