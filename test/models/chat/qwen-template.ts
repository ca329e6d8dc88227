/** A short template that lays a conversation out as Qwen's do, given how it writes a call. */
export const qwenTemplate = (gap, writtenCall) =>
  [
    '{% for m in messages %}<|im_start|>',
    "{% if m.role == 'tool' %}{{ 'user\n<tool_response>\n' + m.content + '\n</tool_response>' }}",
    "{% else %}{{ m.role + '\n' + m.content }}{% endif %}",
    "{% if loop.first and tools %}{% for tool in tools %}{{ '\n' + tool | tojson }}{% endfor %}{% endif %}",
    `{% if m.tool_calls %}{% for c in m.tool_calls %}{{ '${gap}<tool_call>\n' }}${writtenCall}{{ '\n</tool_call>' }}`,
    "{% endfor %}{% endif %}{{ '<|im_end|>\n' }}{% endfor %}{{ '<|im_start|>assistant\n<think>\n' }}",
    "{% if not enable_thinking %}{{ '\n</think>\n\n' }}{% endif %}",
  ].join('');
