# Light operators that have no kernel, so the engine's own code runs.
process:
- clean_html_mapper: {}
- clean_copyright_mapper: {}
- remove_specific_chars_mapper: {}
- replace_content_mapper: {pattern: '\d{4,}', repl: '<number>'}
- specified_field_filter: {field_key: meta.source, target_value: [web, wiki]}
