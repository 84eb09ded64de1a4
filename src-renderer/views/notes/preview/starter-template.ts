/** What a draft's template starts as: enough to show the variables. */
export const STARTER_TEMPLATE = `# {{ title }}

{% for warning in warnings -%}
*Warning: {{ warning | escape_markdown }}*

{% endfor -%}
{{ introduction }}
{% for section in sections %}
## {{ section.title }}

{% for note in section.notes -%}
{{ note.item }}
{% endfor -%}
{% endfor %}
{{ signature }}
`
