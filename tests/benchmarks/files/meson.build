time_document = executable('time-document', 'time-document.c', dependencies: [import_dep, json_dep], build_by_default: false)

benchmark('documents', system_python, args: [files('bench_documents.py'), time_document], env: benchmark_env, timeout: 600)
foreach subject : ['project', 'battle']
  benchmark('scripts-' + subject, system_python, args: [files('bench_scripts.py'), riposte_cli, subject], env: benchmark_env, timeout: 600)
endforeach
benchmark('growth', system_python, args: [files('bench_growth.py'), riposte_cli], env: benchmark_env, timeout: 600)
