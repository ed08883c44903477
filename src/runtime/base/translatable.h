/* Marks English text for the editor's translations. The runtime itself translates nothing. */
#pragma once

#ifndef N_
#define N_(text) (text)
#endif
