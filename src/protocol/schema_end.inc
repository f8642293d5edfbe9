// Ends one reading of the lists in messages/*.def.
#undef RECORD
#undef EVENT
#undef REQUEST
#undef QUERY
#undef ARGUMENTS
#undef FIELD
#undef NULLABLE_FIELD
#undef OPTIONAL_FIELD
#undef LIST
#undef MAP
#undef INLINE
#undef IN_NAME
#undef ARG
#undef OPTIONAL_ARG
#undef FLAGGED_ARG
#undef LIST_ARG
#undef OBJECT_ARG
