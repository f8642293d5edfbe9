# cmake -D program=... -D template=... -D output=... -D version=... -P Manual.cmake
#
# Writes a man page whose @commands@ and @options@ are what the program's --help says.
execute_process(COMMAND ${program} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\\" "\\e" help "${help}")
string(REPLACE "`" "\"" help "${help}")
string(REGEX REPLACE "\n        +" " " help "${help}") # a usage line that was wrapped

# Each match of the pattern becomes an entry. Its groups are a name, arguments and a description.
function(list_entries variable pattern)
  set(entries "")
  set(rest "${help}")
  while(rest MATCHES "\n  ${pattern}(\n.*)")
    string(APPEND entries "\n.TP\n\\fB${CMAKE_MATCH_1}\\fR${CMAKE_MATCH_2}\n\\&${CMAKE_MATCH_3}")
    set(rest "${CMAKE_MATCH_4}")
  endwhile()
  if(NOT entries)
    message(FATAL_ERROR "${program} --help lists no ${variable} in the form that is expected.")
  endif()
  string(REPLACE "-" "\\-" entries "${entries}")
  string(STRIP "${entries}" entries)
  set(${variable} "${entries}" PARENT_SCOPE)
endfunction()

if(program MATCHES "server$")
  list_entries(commands "([a-z][a-z-]*)([ A-Z]*[A-Z])?  +([^\n]+)")
  list_entries(options "(--[a-z-]+)( [^ ]+)? +([^\n]+)")
else()
  list_entries(commands "(starjar [a-z]+)([^\n]*)\n +([^\n]+)")
endif()
string(TIMESTAMP date %Y-%m-%d UTC)
configure_file(${template} ${output} @ONLY)
file(TOUCH ${output}) # even if nothing changed, or it would be made again by every build
